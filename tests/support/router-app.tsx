// A restaurant's site built on React Router, with the storefront on one of its pages.
import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter, Link, Outlet, RouterProvider, ScrollRestoration } from 'react-router';

const layout = (
  <>
    <Link to="/order">Site order</Link> <Link to="/about">Site about</Link>
    <Outlet />
    <ScrollRestoration />
  </>
);

const pages = [
  { path: '/', element: <h2>Welcome</h2> },
  { path: '/about', element: <h2>Our story</h2> },
  { path: '/order', element: createElement('order-storefront', { 'merchant-id': 'corner', routing: 'history' }) },
];

const router = createBrowserRouter([{ element: layout, children: pages }]);
createRoot(document.getElementById('app')!).render(<RouterProvider router={router} />);
